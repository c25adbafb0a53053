# Every compiler and system must give these sums.
$ arcbake "$DATA/flights.csv" --region both --headings 32 -f bin | cksum
32914777 47022
$ arcbake - <"$DATA/arcs.csv" --pace even --count 7 --number fix32 --headings 32 --max-distance 500 | cksum
3703751955 41707
! stdin:11: note: steep_100 rises 380 px, more than a screen; the angle range 30,160 gives the circle's angles, not launch angles, and a smaller angle makes a higher arc; try 180,260
$ arcbake - <"$DATA/arcs.csv" --count 7 --spread 100 --number pixel -f info | cksum
626709523 11186
! stdin:11: note: steep_100 rises 250 px, more than a screen; the angle range 30,160 gives the circle's angles, not launch angles, and a smaller angle makes a higher arc; try 180,260
$ arcbake "$DATA/version1.bin" -f svg | cksum
2634645985 15048
