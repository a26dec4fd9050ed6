unit = Témakör
units = Témakörök
unit-title = { $number }. témakör: { $name }
unit-beyond = A négy témakörön túl
group-number = { $number }. csoport
group-title = { group-number }: { $unit }
