/* The viewer's OpenGL programs. Each is zero, after a message, if the driver refuses it. */
#ifndef ORIEL_VIEWER_SHADERS_H
#define ORIEL_VIEWER_SHADERS_H

#include <epoxy/gl.h>

/* Draws oriel_vertex, whose fields are attributes 0 to 4. Uniforms: placement, projection,
 * clip_plane, opacity, tint, ahead (the camera's direction), haze (metres per unit, or zero), and
 * fog (one over the far distance, or zero). */
GLuint oriel_surface_program();

/* Draws oriel_stroke_vertex, whose fields are attributes 0 to 3. Uniforms: to_clip, half_size (of
 * the viewport, in pixels), and scale (pixels per unit of width). */
GLuint oriel_stroke_program();

/* Draws 3 vertices, with no attributes, over the whole view at the greatest depth. Uniforms:
 * to_ray, which takes (x, y, 1) on the screen to a sight line's direction, and up. */
GLuint oriel_sky_program();

/* Draws a strip of 4 vertices, with no attributes, that shows texture 0 top row first with round
 * corners. Uniforms: corners (left, top, right and bottom in clip space), and radius in texels. */
GLuint oriel_panel_program();

#endif
