// The work-item functions and hypot come from libclc.
kernel void distances(global const float2 *points, global float *out) {
  size_t i = get_group_id(0) * get_local_size(0) + get_local_id(0);
  out[i] = hypot(points[i].x, points[i].y);
}
