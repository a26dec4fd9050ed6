unit = Unit
units = Units
unit-title = Unit { $number }: { $name }
unit-beyond = Beyond the four units
group-number = Group { $number }
group-title = { group-number }: { $unit }
