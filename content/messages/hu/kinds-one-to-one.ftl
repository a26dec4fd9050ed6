next-seed-dropped = Igen! { $hop ->
    [1] Az
    [5] Az
   *[other] A
} { $hop }. mag a szomszédba kerül.
next-seed-think-first = Melyik mezőből vettük fel a magokat? Keresd a halvány mezőt!
next-seed-think = Hová esett az előző mag? Keresd az arany magot!
next-seed-first = A kéz a csillagnál tart. Ugorj egyet a nyilak irányába!
sown-houses-prompt = A csillagtól vetsz. Melyik mezők kapnak magot?
sown-houses-matched = { $seeds } mag { $seeds } mezőbe kerül, mindegyikbe egy.
sown-houses-think = Hány mag van a csillagos mezőben? Ugyanannyi mező kap magot.
sown-houses-first = Az első mag a szomszédba kerül. Haladj tovább, amíg { $seeds } mező nem lesz!
