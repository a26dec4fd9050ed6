store-frames = Magok tízes keretekben: { $tens } tízes és { $ones } egyes
store-made-of = { $seeds } = { $tens } tízes meg { $ones } egyes.
store-loose = Egy nyerőmező, benne { $seeds } mag ömlesztve
store-tens = Tízesek
store-ones = Egyesek
read-store-prompt = Ezek az elnyert magjaid, tízes keretekben. Hány pontod van?
read-store-together = Nem egészen. Számoljuk meg a tízeseket, aztán az egyeseket!
read-store-think = Hány mag van egy teli keretben? Azokat nem kell megszámolnod.
read-store-first = Eddig { $count } mag aranyszínű. Ha maradt még, számolj tovább!
make-tens-prompt =
    { $want ->
        [tens] { $seeds } magod van. Ez hány teljes tízes?
       *[ones] { $seeds } magot tízesével csoportosítasz. Hány marad ki?
    }
make-tens-look =
    { $want ->
        [tens] Itt vannak tízes keretekben. Hány keret van tele?
       *[ones] Itt vannak tízes keretekben. Hány mag nem fért teli keretbe?
    }
make-tens-think = Ki tudsz venni tíz magot? És még tízet?
count-twos-prompt = Számolj kettesével! Hány mag van a csillagos mezőkben?
count-twos-total = { $counts }. Ez összesen { $seeds }.
count-twos-together = Nem egészen. Számoljunk együtt kettesével!
count-twos-think = Minden mezőre egy számot mondj! Melyik számokat ugrod át?
count-twos-first = Az első mezőben 2 mag van. Adj hozzá még kettőt!
new-score-prompt = { $from } pontod van. Elnyersz még { $won } magot. Mennyi lesz?
new-score-short = Már { $from } pontod van. Az első új maggal eggyel több lesz.
new-score-together = Nem egészen. Számoljunk tovább a pontsávon!
new-score-think = Hol állsz a pontsávon? Onnan indulj, ne az elejéről!
new-score-first = Az első új maggal { $count } lesz. Még { $left } mag van hátra.
take-twos-prompt = Tegyél be { $seeds } magot, kettesével!
take-twos-think = Számolj kettesével! Hol kell megállnod?
take-twos-done = { $twos } pár, vagyis { $seeds } mag.
bundle-tens-prompt = Alkoss annyi tízest, amennyit csak tudsz!
bundle-tens-done = Több tízes már nem telik ki.
open-a-ten-prompt = Válts fel egy tízest, hogy a magjai a kupacba kerüljenek!
open-a-ten-think = A mínusz felvált egy tízest. Csak egyet válts fel!
open-a-ten-done = Összesen most is { $seeds } mag van.
open-a-ten-how-many = Hány mag van most a kupacban?
open-a-ten-not-one = Egy felváltott tízes tíz mag, nem egy.
cover-score-prompt = { $from } magod van. Takard le, és érintsd meg az újakat!
cover-score-think = Melyik magokat nem kell újra megszámolnod? Azokat takard le!
cover-score-how-many = Hány pontod van most?
