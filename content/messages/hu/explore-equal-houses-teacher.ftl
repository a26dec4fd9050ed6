equal-houses-aim = A tanulók sorban próbálgatva megkeresik egy szám összes osztóját, és megismerik a prímszámokat.
equal-houses-needs = Páronként két 10 darabos tojástartó és { $seeds } mag.
equal-houses-start = Osszon el { $seeds } magot 2 mélyedésbe, és írja fel: 2 · 6. Ha 5 mélyedésbe osztja, van maradék, ez tehát nem jó. Az egyetlen mélyedés és az egyesével szétrakás is számít. A párok minden lehetőséget megkeresnek, majd ezekkel folytatják: { $heaps }.
equal-houses-ask-turn = Megvan a 3 · 4. Melyik másik lehetőség következik belőle?
equal-houses-ask-odd = Minden páratlan kupacnál csak két lehetőség van? (Nem, például: { $seeds }.)
equal-houses-ask-primes = Melyik kupacnál van pontosan két lehetőség, ha legfeljebb { $most } magunk van? ({ $primes })
equal-houses-reason = Ha nincs maradék, a mélyedések száma osztó. Nem lehet több mélyedés, mint mag, így sorban próbálva mind megvan. A prímszámnak pontosan két osztója van: 1 és önmaga. Az 1-nek csak egy, ezért nem prím.
