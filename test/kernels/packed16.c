// Scalar f16, packed half2 and packed short2 arithmetic.
// launch: grid=3,1,1 block=64,1,1
// args: f16[384]:range(-4,4) f16[384]:rand f16[1536]:zero i16[768]:rand i16[1536]:zero f16=0.75 i16=3
#include <gpuintrin.h>

typedef _Float16 half2 __attribute__((ext_vector_type(2)));
typedef int16_t short2 __attribute__((ext_vector_type(2)));
typedef uint16_t ushort2 __attribute__((ext_vector_type(2)));

__gpu_kernel void packed16(const half2 *xs, const half2 *ys, half2 *halves, const short2 *pairs,
                           short2 *shorts, _Float16 alpha, uint16_t shift) {
  uint32_t i = __gpu_block_id_x() * __gpu_num_threads_x() + __gpu_thread_id_x();
  half2 x = xs[i], y = ys[i];
  halves[4 * i] = alpha * x + y;
  halves[4 * i + 1] = -x.yx * __builtin_elementwise_abs(y) - x.xx;
  halves[4 * i + 2] = __builtin_elementwise_maxnum(x - y, (half2)(_Float16)0.125f);
  halves[4 * i + 3] = (half2){x.x < y.y ? x.y : y.x, x.x * x.y + alpha};

  short2 a = pairs[2 * i], b = pairs[2 * i + 1];
  shorts[4 * i] = (short2)((ushort2)a * (ushort2)b + (ushort2)a.yx);
  shorts[4 * i + 1] = __builtin_elementwise_add_sat(a, b);
  shorts[4 * i + 2] = __builtin_elementwise_min(a, b) >> (int16_t)shift;
  shorts[4 * i + 3] = (short2)((ushort2)a << shift | (ushort2)b >> 9) ^ (a > b);
}
