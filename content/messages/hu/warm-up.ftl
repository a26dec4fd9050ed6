warm-up-fingers = Mutasd a választ az ujjaiddal!
warm-up-one-more = Mennyi { $number } meg 1?
warm-up-one-less = { $number } mag van, egyet elveszek. Hány marad?
warm-up-two-more = Mennyi { $number } meg 2?
warm-up-two-less = { $number } mag van, kettőt elveszek. Hány marad?
warm-up-to-five = { $number } meg mennyi az 5?
warm-up-to-ten = { $number } meg mennyi a 10?
warm-up-double = Mennyi { $number } duplája?
