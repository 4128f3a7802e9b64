/* Oriel: portal and cell occlusion culling. This header brings in the whole runtime. */
#ifndef ORIEL_ORIEL_H
#define ORIEL_ORIEL_H

#include <oriel/base.h>
#include <oriel/camera.h>
#include <oriel/frustum.h>
#include <oriel/gameplay.h>
#include <oriel/level.h>
#include <oriel/lights.h>
#include <oriel/listener.h>
#include <oriel/query.h>
#include <oriel/scene.h>
#include <oriel/triangles.h>

#endif
