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
! odd.tmx:1: error: it declares the encoding nonesuch, which cannot be read here; save it as UTF-8, with encoding="UTF-8" in its first line
! [exit 1]
# A byte order mark wins over the declaration, and nothing is guessed without one.
$ iconv -f ISO-8859-5 <ru.tmx -t UTF-16BE >bare.tmx; (printf '\376\377'; cat bare.tmx) >marked.tmx; arcbake marked.tmx --layer путь --frames 1; arcbake bare.tmx
name,frame,x,y,raw_x,raw_y
a,0,0,0,0,0
a,1,8,0,512,0
! bare.tmx:1: error: a zero byte: this is not text, or is UTF-16 without a byte order mark; save it as UTF-8
! [exit 1]
# In UTF-16, the first byte of this title is that of <.
$ (printf '\377\376'; printf 'мины\nname,x1,y1\na,8,0\n' | iconv -f UTF-8 -t UTF-16LE) | arcbake - --frames 1
name,frame,x,y,raw_x,raw_y
a,0,0,0,0,0
a,1,8,0,512,0
# The root element may have a prefix.
$ echo '<s:svg xmlns:s="http://www.w3.org/2000/svg"><s:path id="a" d="M0 0h8"/></s:svg>' | arcbake - --frames 1
name,frame,x,y,raw_x,raw_y
a,0,0,0,0,0
a,1,8,0,512,0
