-- The prologue teaches by being small: taking, going, talking, and giving things to the bin.

require "regions.wood"
require "regions.wood_lane"
require "people.bryony"
require "people.twins"
require "hints.wood"
