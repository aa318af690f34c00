// Stable quadratic roots in f64, plus division and square root of boundary values.
// launch: grid=3,1,1 block=64,1,1
// args: f64[576]:range(-10,10) f64[384]:rand f64[384]:zero f64[576]:zero i8[192]:zero f64=0.001
#include <gpuintrin.h>

__gpu_kernel void quadratic_f64(const double *coefficients, const double *edges, double *roots,
                                double *extremes, uint8_t *kinds, double epsilon) {
  uint32_t i = __gpu_block_id_x() * __gpu_num_threads_x() + __gpu_thread_id_x();
  double a = coefficients[3 * i], b = coefficients[3 * i + 1], c = coefficients[3 * i + 2];
  double discriminant = __builtin_fma(b, b, -4 * a * c);
  if (__builtin_fabs(a) < 500 * epsilon) {
    kinds[i] = 1;
    roots[2 * i] = -c / b;
  } else if (discriminant >= 0) {
    double q = -0.5 * (b + __builtin_copysign(__builtin_sqrt(discriminant), b));
    kinds[i] = 2;
    roots[2 * i] = q / a;
    roots[2 * i + 1] = c / q;
  } else {
    kinds[i] = 3;
    roots[2 * i] = -b / (2 * a);
    roots[2 * i + 1] = __builtin_sqrt(-discriminant) / (2 * a);
  }
  double x = edges[2 * i], y = edges[2 * i + 1];
  extremes[3 * i] = x / y;
  extremes[3 * i + 1] = __builtin_sqrt(x);
  extremes[3 * i + 2] = x * y + epsilon * y;
}
