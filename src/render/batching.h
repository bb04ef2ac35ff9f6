// Gathers a mesh's runs of triangles into few batches. A run may be drawn before earlier ones that it does
// not touch, so the picture is exactly that of strict order, with a fraction of the shader switches.
#pragma once

#include "render/mesh.h"

// From `runs` and `unsorted` to `batches` and `indices`.
void mesh_batch(Mesh *mesh, int width, int height);
