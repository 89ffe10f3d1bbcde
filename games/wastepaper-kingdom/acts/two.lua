-- Across the Random Marsh and up the Tower of Dread, to find out where the paper comes from.

require "regions.marsh"
require "regions.marsh_extras"
require "regions.marsh_lair"
require "people.gerald"
require "people.nan_sedge"
require "people.sphinx"
require "hints.marsh"

require "regions.tower"
require "regions.tower_pacing"
require "regions.tower_bean"
require "regions.tower_top"
require "people.denise"
require "people.tock"
require "people.malcolm"
require "hints.tower"
