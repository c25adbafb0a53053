# A drawing's code page is converted by the system, so a layer is found by its name in any of them.
$ map() { printf "<?xml version='1.0' encoding='$1'?>\r\n<map><objectgroup name='$2'><object name='a'><polyline points='0,0 8,0'/></object></objectgroup></map>"; }; map Shift_JIS '\223\271\225\134' >jp.tmx; map windows-1252 '\200\351' >west.tmx; map ISO-8859-5 '\337\343\342\354' >ru.tmx; map nonesuch '\351' >odd.tmx
$ arcbake jp.tmx --layer 道表 --frames 1
name,frame,x,y,raw_x,raw_y
a,0,0,0,0,0
a,1,8,0,512,0
$ arcbake west.tmx --layer €é --frames 1
name,frame,x,y,raw_x,raw_y
a,0,0,0,0,0
a,1,8,0,512,0
$ arcbake ru.tmx --layer путь --frames 1
name,frame,x,y,raw_x,raw_y
a,0,0,0,0,0
a,1,8,0,512,0
$ arcbake odd.tmx
! odd.tmx:1: error: it declares an encoding that cannot be read here; save it as UTF-8, with encoding="UTF-8" in its first line
! [exit 1]
