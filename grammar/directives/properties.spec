table property "A word in the initializer of a texture, sampler or surface."

column of_texture flag "Whether a `.texref` has it."
column of_sampler flag "Whether a `.samplerref` has it."
column of_surface flag "Whether a `.surfref` has it."
column is_value flag "Whether it is a value of properties, rather than one itself."

1  width                     of_texture of_surface
2  height                    of_texture of_surface
3  depth                     of_texture of_surface
4  channel_data_type         of_texture of_surface
5  channel_order             of_texture of_surface
6  array_size                of_texture of_surface
7  memory_layout             of_surface
8  normalized_coords         of_texture
9  num_mipmap_levels         of_texture
10 num_samples               of_texture
11 filter_mode               of_texture of_sampler
12 addr_mode_0               of_texture of_sampler
13 addr_mode_1               of_texture of_sampler
14 addr_mode_2               of_texture of_sampler
15 force_unnormalized_coords of_sampler

16 nearest         is_value
17 linear          is_value
18 wrap            is_value
19 mirror          is_value
20 clamp_ogl       is_value
21 clamp_to_edge   is_value
22 clamp_to_border is_value
