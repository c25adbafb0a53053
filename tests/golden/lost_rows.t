# A leg whose first row is commented out does not join the path before.
$ printf 'name,x0,y0,x1,y1\narrow,0,0,90,0\n#grenade,40,180,140,196\n,,,190,196\n' | arcbake -
! stdin:4: error: this leg's first row, on line 3, is commented out, so it would join the path before; start it with # too, or give it that path's name
! [exit 1]
$ printf 'name,x0,y0,x1,y1\narrow,0,0,90,0\n# grenade,,,140,196\n# a bounce\n#,,,150,196\n,,,190,196\n' | arcbake -
! stdin:6: error: this leg's first row, on line 3, is commented out, so it would join the path before; start it with # too, or give it that path's name
! [exit 1]
$ printf 'x0;y0;x1;y1;name\n0;0;90;0;arrow\n#40;180;140;196;grenade\n;;190;196;\n' | arcbake -
! stdin:4: error: this leg's first row, on line 3, is commented out, so it would join the path before; start it with # too, or give it that path's name
! [exit 1]
# Between two legs there may be a remark, a leg or another try at the first row.
$ printf 'name,x0,y0,x1,y1,frames\na,0,0,9,0,2\n# bounce, 2\n#,,,5,5\n#a,0,0,8,0,3\n,,,20,0\n#b,0,0,9,9\n#,,,1,1\nc,0,0,9,0,1\n,,,5,0\n' | arcbake - --strict -f h | grep '_FRAMES [0-9]'
#define A_FRAMES 4
#define C_FRAMES 2
# A ditto mark swallows no row, in the last column, in the middle, or in the first.
$ printf 'name,x0,y0,x1,y1,notes\na,0,0,100,0,"\nb,0,0,90,0,"\nc,0,0,80,0,\n' | arcbake -
! stdin:2: error: the " in column 6 opens a cell that swallows the rows down to line 3; if it means "as above", write the value out or remove it
! [exit 1]
$ printf 'name\tnotes\tx1\ty1\na\t"\t100\t0\nb\t"\t90\t0\n' | arcbake -
! stdin:2: error: the " in column 2 opens a cell that swallows the rows down to line 3; if it means "as above", write the value out or remove it
! [exit 1]
$ printf 'notes,name,x1,y1\n",a,100,0\n",b,90,0\n' | arcbake -
! stdin:2: error: the " in column 1 opens a cell that swallows the rows down to line 3; if it means "as above", write the value out or remove it
! [exit 1]
$ printf 'name,x1,y1,notes\na,100,0,"big\nb,90,0,5"\n' | arcbake -
! stdin:2: error: the " in column 4 opens a cell that swallows the rows down to line 3; if it means "as above", write the value out or remove it
! [exit 1]
# A note of several lines may have any number of commas.
$ printf 'name,x1,y1,frames,notes\na,9,0,2,"\nslow, loud, red, big, bad,\ntried 1, 2, 3, 4, 5\n"\n' | arcbake - --strict -f h | grep '_FRAMES [0-9]'
#define A_FRAMES 2
# A path above the header is an error, and a row that numbers the columns is not.
$ printf 'a,9,0\nname,x1,y1\nb,9,0\n' | arcbake -
! stdin:1: error: this row looks like a path but stands above the header; move it below, or start it with #
! [exit 1]
$ printf '1,2,3\nname,x1,y1\nb,9,0\n' | arcbake - --strict -f h | grep '_FRAMES [0-9]'
#define B_FRAMES 4
