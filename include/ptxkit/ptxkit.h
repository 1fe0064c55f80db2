/* ptxkit, the front end for NVIDIA's PTX assembly. This includes the whole API. */
#ifndef PTXKIT_PTXKIT_H
#define PTXKIT_PTXKIT_H

#include <ptxkit/check.h>
#include <ptxkit/constant.h>
#include <ptxkit/diagnostic.h>
#include <ptxkit/diff.h>
#include <ptxkit/edit.h>
#include <ptxkit/graph.h>
#include <ptxkit/instruction.h>
#include <ptxkit/isa.h>
#include <ptxkit/module.h>
#include <ptxkit/names.h>
#include <ptxkit/node.h>
#include <ptxkit/output.h>
#include <ptxkit/parse.h>
#include <ptxkit/print.h>
#include <ptxkit/reflect.h>
#include <ptxkit/show.h>
#include <ptxkit/spirv.h>
#include <ptxkit/summary.h>
#include <ptxkit/token.h>
#include <ptxkit/transform.h>

#endif
