-- Out of the binder and onto the kitchen table, where Neville is.

require "regions.table"
require "people.neville"
require "hints.table"
