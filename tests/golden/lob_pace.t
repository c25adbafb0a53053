# A pace does not apply to a lob table, and changes nothing in it.
$ arcbake --kind lob -o plain.csv --quiet
$ arcbake --kind lob --pace even -o even.csv --quiet
! arcbake: warning: --pace does not apply to kind lob, and is ignored; remove it
$ cmp plain.csv even.csv
