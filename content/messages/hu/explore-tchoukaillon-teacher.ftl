tchoukaillon-aim = A tanulók a végéről visszafelé haladva oldanak meg egy feladatot.
tchoukaillon-needs = Páronként egy tojástartó négy mélyedése egy sorban, jobbra egy fedél nyerőmezőnek, és egy marék mag.
tchoukaillon-start = Rakja ki balról: { $row }. Egy mélyedés magjait a nyerőmező felé vetjük, és az utolsónak oda kell érkeznie. Ürítsék ki együtt a táblát. A párok ezután kiüríthető táblákat keresnek, legfeljebb { $most } maggal.
tchoukaillon-ask-order = Két mélyedésből is lehet vetni. Melyikkel kezdjük? (A közelebbivel, különben túl sok mag lesz benne.)
tchoukaillon-ask-back = Lépjetek vissza egyet: melyik a jó tábla { $seeds } maggal? ({ $row })
tchoukaillon-reason = Minden lépés egy magot juttat be, kiüríti a mélyedését, és minden közelebbibe tesz egyet. Tehát a legközelebbi üresből indult, és csak egyféleképpen vonható vissza. Az üres táblától visszafelé minden magszámhoz egy táblát kapunk, ha elég hosszú a sor.
