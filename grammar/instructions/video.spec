# Video instructions, on parts of 32-bit registers

define types   = D:$int32 A:$int32 B:$int32
define second  = (.add .min .max)
define compare = A:$int32 B:$int32 (.eq .ne .lt .le .gt .ge)
define parts   = a:A select_part, b:B select_part

instruction vadd vsub vabsdiff vmin vmax @2.0 @sm_20
    $types .sat? $second? | =d:D, $parts, c:D if $second
    $types .sat? | =d:D select_part, $parts, c:D

instruction vshl vshr @2.0 @sm_20
    D:$int32 A:$int32 B:.u32 .sat? (.clamp .wrap) $second? | =d:D, $parts, c:D if $second
    D:$int32 A:$int32 B:.u32 .sat? (.clamp .wrap) | =d:D select_part, $parts, c:D

instruction vset @2.0 @sm_20
    $compare $second? | =d:.u32, $parts, c:.u32 if $second
    $compare | =d:.u32 select_part, $parts, c:.u32

# Either the product or c may be negated, but not both.
instruction vmad @2.0 @sm_20
    $types .sat? (.shr7 .shr15)? | =d:D, a:A select_part negatable, b:B select_part negatable, c:D
    $types .sat? (.shr7 .shr15)? | =d:D, $parts, c:D negatable
    $types .sat? (.shr7 .shr15)? | =d:D, a:A select_part negated, b:B select_part negated, c:D negatable
    $types .po .sat? (.shr7 .shr15)? | =d:D, $parts, c:D

instruction vadd2 vsub2 vavrg2 vabsdiff2 vmin2 vmax2 @3.0 @sm_30
    $types (.sat .add)? | =d:D mask_halves, a:A select_halves register, b:B select_halves register, c:D register

instruction vset2 @3.0 @sm_30
    $compare .add? | =d:.u32 mask_halves, a:A select_halves register, b:B select_halves register, c:.u32 register

instruction vadd4 vsub4 vavrg4 vabsdiff4 vmin4 vmax4 @3.0 @sm_30
    $types (.sat .add)? | =d:D mask_bytes, a:A select_bytes register, b:B select_bytes register, c:D register

instruction vset4 @3.0 @sm_30
    $compare .add? | =d:.u32 mask_bytes, a:A select_bytes register, b:B select_bytes register, c:.u32 register
