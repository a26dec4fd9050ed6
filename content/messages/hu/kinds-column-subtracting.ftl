column-subtracting-think = Kezdd az egyesekkel! Van belőlük elég?
column-subtracting-short =
    { $worth ->
        [10] { $lower } tízes kellene, de { $seeds } van. Felváltunk 1 százast 10 tízesre.
       *[1] { $lower } egyes kellene, de { $seeds } van. Felváltunk 1 tízest 10 egyesre.
    }
column-subtracting-zero = Kevés az egyes, és nincs tízes. Először 1 százast váltunk fel.
column-subtracting-then = Most az egyik új tízest felváltjuk 10 egyesre.
slip-smaller-from-larger = Itt { $seeds } mag van, és { $lower } magot kell elvenni, nem fordítva. Ennyi nem elég.
slip-keeps-unpacked-ten =
    { $worth ->
        [100] A felváltott százas már elment. Fent { worth-count } van, ebből vonj ki!
       *[10] A felváltott tízes már elment. Fent { worth-count } van, ebből vonj ki!
    }
take-from-row-prompt = Fent { $upper } van. Vegyél el belőle ennyit: { $lower }.
take-from-row-over = Csak { worth-count } kell. Koppints a megjelölt mezőre!
take-from-row-more = { worth-count } kell. Vegyél még a megjelölt mezőből!
take-from-row-short = { worth-count } kell, de nincs ennyi. Koppints a megjelölt nyílra!
take-from-row-spare = Ide nem kellett még tíz mag. A nyíllal váltsd vissza!
take-from-row-done = Lent van, amit elvettél: { $lower }. Fent van, ami maradt.
take-from-row-left = Mennyi maradt?
unpack-one-prompt = Koppints a nyílra, és válts fel 1 tízest 10 egyesre!
unpack-one-think = Hol a nyíl? Merre megy majd a mag?
unpack-one-done = Egy mag elment a tízesektől, és tíz érkezett az egyesekhez.
unpack-one-worth = Mennyit érnek most a magok?
take-from-picture-prompt = A magok értéke { $upper }. Vegyél el ennyit: { $lower }.
column-difference-prompt = Vond ki! Mennyi az eredmény?
take-each-column-prompt =
    { $worth ->
        [100] Most vond ki a százasokat! Hány százas marad?
        [10] Most vond ki a tízeseket! Hány tízes marad?
       *[1] Vond ki az egyeseket! Ha kell, válts fel! Hány egyes marad?
    }
take-each-column-think = Mennyi van most fent? Elég ennyi?
why-same-worth-prompt = Ez { $number } volt. Felváltottunk egy tízest. Mennyit ér most?
why-same-worth-same = Ugyanannyit: a tízes tíz egyes
why-same-worth-more = Többet: több a mag
why-same-worth-less = Kevesebbet: eltűnt egy tízes
why-same-worth-before = Eredetileg { $number } volt. Figyeld az arany magot!
why-same-worth-told = Egy tízes annyit ér, mint tíz egyes. A szám most is { $number }.
why-same-worth-not-more = Több a mag, de ez a tíz csak annyit ér, mint az arany mag.
why-same-worth-not-less = A tízes nem tűnt el. Tíz egyes lett belőle.
