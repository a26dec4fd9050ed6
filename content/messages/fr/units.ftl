unit = Module
units = Modules
unit-title = Module { $number } : { $name }
unit-beyond = Au-delà des quatre modules
group-number = Groupe { $number }
group-title = { group-number } : { $unit }
