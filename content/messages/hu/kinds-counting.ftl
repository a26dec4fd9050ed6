counting-think = Minden magot egyszer érints meg! Mindegyikre mondj egy számot!
count-house-prompt = Hány mag van a csillagos mezőben?
count-house-close-up = A csillagos mező nagyítva
count-house-total = Ebben a mezőben { $seeds } mag van.
count-house-first =
    { $first ->
        [1] Az arany mag az első. Van még több is?
       *[other] Az arany sorban { $first } mag van. Számolj onnan tovább!
    }
count-row-prompt = Hány mag van az egész sorodban?
count-row-total = A sorodban { $seeds } mag van.
count-row-think = Hol kezded? Haladj végig a soron, mezőről mezőre!
count-row-first = Eddig { $first } mag aranyszínű. Számolj tovább a következő mezőben!
match-numeral-prompt = Koppints arra a mezőre, amelyben { $seeds } mag van!
match-numeral-found = Ebben a mezőben pontosan { $seeds } mag van.
match-numeral-other = Ebben { $held } mag van. Azt keresd, amelyikben { $seeds } van!
match-numeral-first = A két bekarikázott mező közül válassz! Számold meg mindkettőt!
set-up-prompt =
    { $short ->
        [one] Minden mezőbe 4 mag kell. Melyikből hiányzik?
       *[other] Minden mezőbe 4 mag kell. Hol hiányzik? Jelöld meg mindet!
    }
set-up-picture = A nyíl egy mezőre mutat, amelyben csak 2 mag van, pedig 4 kell
set-up-ready = Most minden mezőben 4 mag van. Kész a tábla!
set-up-short = A csillagos mezőben csak { $held } mag van. Ide még kell.
set-up-full = A csillagos mezőben már { $held } mag van. Ide nem kell több.
set-up-think = Négy mag négyzetet alkot. Hol nem teljes a négyzet?
set-up-shown = Csillag jelöl minden mezőt, amelyben négynél kevesebb mag van.
touch-prompt = Érints meg minden magot, és számolj!
touch-done = Minden magot megszámoltál.
touch-how-many = Tehát hány mag van?
lay-out-prompt = Legyen minden mező olyan, mint az első!
lay-out-done = Minden mezőben 4 mag van. Kész!
