PALETTE palette "small.png"
TILESET small_tiles "small.png" NONE NONE
TILESET large_tiles "large.png" NONE NONE COLUMN
SPRITE grenade_sprite "grenade.png" 1 1 NONE 0
SPRITE hero_sprite "hero.png" 2 2 NONE 6
SPRITE square_sprite "square.png" 2 2 NONE 0
SPRITE walker_sprite "walker.png" 2 2 NONE 0
SPRITE hopper_sprite "hopper.png" 2 2 NONE 0
SPRITE shadow_sprite "shadow.png" 2 1 NONE 0
SPRITE dot_sprite "dot.png" 1 1 NONE 0
SPRITE boss_sprite "boss.png" 6 4 NONE 0
SPRITE lift_sprite "lift.png" 4 1 NONE 0
BIN far_raw "far.raw" 2 2 0 NONE FALSE
BIN shots_bank "shots.bin" 2 2 0 NONE FALSE
