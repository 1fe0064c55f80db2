table parameter_base "Where kernel parameters start in their bank, from an architecture on."

column offset number required "In bytes. An alignment above 16 applies to this plus a parameter's offset."

1 sm_10  offset=16
2 sm_20  offset=32
3 sm_30  offset=320
4 sm_70  offset=352
5 sm_90  offset=528
6 sm_100 offset=0
