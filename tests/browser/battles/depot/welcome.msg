<b>Welcome to the depot</b>

Mind the <i>wagons</i>.
