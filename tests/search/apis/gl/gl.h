/// The call isn't allowed just now.
#define GL_INVALID_OPERATION 0x0502
/// A flat picture.
#define GL_TEXTURE_2D 0x0DE1
/// The target for vertices.
#define GL_ARRAY_BUFFER 0x8892

/// Makes a buffer the current one.
void glBindBuffer(int target, unsigned buffer);
/// Reserves some names for buffers.
void glGenBuffers(int count, unsigned *names);
/// Does away with some buffers.
void glDeleteBuffers(int count, const unsigned *names);
/// Says where an input of the vertex stage is kept.
void glVertexAttribPointer(unsigned index, const void *start);
/// Selects a vertex array.
void glBindVertexArray(unsigned array);
/// Loads a matrix into a uniform.
void glUniformMatrix4fv(int place, const float *values);

/// Tints a quilt.
/// @deprecated Quilts come tinted.
void glTintQuiltP(void);
/// Tints a quilt.
void glTintQuiltQ(void);
/// Folds a quilt.
void glFoldQuiltP(void);
/// Folds a quilt.
void glFoldQuiltQ(void);
/// Shakes out the dust. Call glFoldQuiltQ() afterwards.
void glShake(void);
