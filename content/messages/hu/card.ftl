card-check = Kész
card-tap-several = Jelöld meg mindet!
card-next = Tovább
card-try-again = Újra
card-my-turn = Én jövök
card-more = Még egyszer
card-show-me = Mutasd meg!
card-example = Példa
card-chart = A százas tábla egy része
card-progress = { $of } feladatból { $done } kész
card-question = { $number }. kérdés, összesen { $of }
card-finished = Szép munka!
card-finished-all =
    { $of ->
        [one] Ezzel elkészültél.
       *[other] Elkészültél { $of } feladattal.
    }
pad-answer = A válaszod
pad-erase = Törlés
unreadable-empty = Előbb koppints egy számra!
unreadable-several-numbers = Csak egy számot írj, szóköz nélkül!
unreadable-not-whole = Egész számot írj, például: 4 vagy 12.
unreadable-too-large = Ez a szám túl nagy. Írj kisebbet!
unreadable-not-digits = Csak számjegyeket írj, például: 4 vagy 12.
unreadable-nothing-picked = Előbb válassz, aztán nyomd meg a Kész gombot!
