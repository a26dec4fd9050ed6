to-the-flag-prompt = { $from } pontod van. A cél { $flag }. Mennyi hiányzik még?
the-lead-prompt = Az ellenfélnek { $to } pontja van, neked { $from }. Mennyivel vezet?
the-lead-theirs = Az ellenfélé: { $to }
the-lead-yours = A tiéd: { $from }
other-score-prompt = A két pontszám együtt { $seeds }. A tiéd { $from }. Mennyi az ellenfélé?
gap-found = A különbség { $gap }. Így is írhatod: { $to } − { $from } = { $gap }.
gap-one-over = Az ugrásokat számold! Ahonnan indulsz, az nem számít.
gap-together = Nem egészen. Számoljuk meg az ugrásokat a pontsávon!
gap-think = Keresd meg mindkét számot a pontsávon! Hány ugrás van köztük?
gap-first = Ez eddig { $hops }. Számolj tovább!
feed-them-prompt = A másik sor üres. Melyik meződből tudsz etetni?
feed-them-fed = Innen { $hops } mag kell a túloldalig, és { $seeds } van. Sikerült az etetés!
feed-them-short = Innen { $hops } mag kellene, de csak { $seeds } van. Még { $short } hiányzik.
feed-them-think = Hány ugrásra van a túloldal az egyes mezőktől?
feed-them-first = A kék számok mutatják, hány ugrásra van a túloldal. Hol van elég mag?
fill-to-flag-prompt = { $from } magod van. Pótold, hogy { $flag } legyen!
fill-to-flag-think = A teli keret tíz. Hány helyre kell még mag?
fill-to-flag-how-many = Hány mag hiányzott?
