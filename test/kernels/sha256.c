// SHA-256 of one 48-byte message per thread.
#include <gpuintrin.h>

static const uint32_t round_constants[64] = {
    0x428a2f98, 0x71374491, 0xb5c0fbcf, 0xe9b5dba5, 0x3956c25b, 0x59f111f1,
    0x923f82a4, 0xab1c5ed5, 0xd807aa98, 0x12835b01, 0x243185be, 0x550c7dc3,
    0x72be5d74, 0x80deb1fe, 0x9bdc06a7, 0xc19bf174, 0xe49b69c1, 0xefbe4786,
    0x0fc19dc6, 0x240ca1cc, 0x2de92c6f, 0x4a7484aa, 0x5cb0a9dc, 0x76f988da,
    0x983e5152, 0xa831c66d, 0xb00327c8, 0xbf597fc7, 0xc6e00bf3, 0xd5a79147,
    0x06ca6351, 0x14292967, 0x27b70a85, 0x2e1b2138, 0x4d2c6dfc, 0x53380d13,
    0x650a7354, 0x766a0abb, 0x81c2c92e, 0x92722c85, 0xa2bfe8a1, 0xa81a664b,
    0xc24b8b70, 0xc76c51a3, 0xd192e819, 0xd6990624, 0xf40e3585, 0x106aa070,
    0x19a4c116, 0x1e376c08, 0x2748774c, 0x34b0bcb5, 0x391c0cb3, 0x4ed8aa4a,
    0x5b9cca4f, 0x682e6ff3, 0x748f82ee, 0x78a5636f, 0x84c87814, 0x8cc70208,
    0x90befffa, 0xa4506ceb, 0xbef9a3f7, 0xc67178f2,
};
static const uint32_t initial[8] = {
    0x6a09e667, 0xbb67ae85, 0x3c6ef372, 0xa54ff53a, 0x510e527f, 0x9b05688c,
    0x1f83d9ab, 0x5be0cd19,
};

static uint32_t ror(uint32_t x, int n) { return x >> n | x << (32 - n); }

__gpu_kernel void sha256(const uint32_t *messages, uint32_t *digests) {
  uint32_t id = __gpu_block_id_x() * __gpu_num_threads_x() + __gpu_thread_id_x();
  uint32_t w[16] = {[12] = 0x80000000, [15] = 48 * 8}, s[8];
  for (int i = 0; i < 12; i++)
    w[i] = __builtin_bswap32(messages[id * 12 + i]);
  for (int i = 0; i < 8; i++)
    s[i] = initial[i];
#pragma unroll 16
  for (int i = 0; i < 64; i++) {
    if (i >= 16) {
      uint32_t p = w[(i + 1) & 15], q = w[(i + 14) & 15];
      w[i & 15] += (ror(p, 7) ^ ror(p, 18) ^ p >> 3) + w[(i + 9) & 15] +
                   (ror(q, 17) ^ ror(q, 19) ^ q >> 10);
    }
    uint32_t a = s[0], e = s[4];
    uint32_t choose = (e & s[5]) ^ (~e & s[6]), majority = (a & s[1]) ^ (a & s[2]) ^ (s[1] & s[2]);
    uint32_t sum = s[7] + (ror(e, 6) ^ ror(e, 11) ^ ror(e, 25)) + choose;
    sum += round_constants[i] + w[i & 15];
    for (int j = 7; j > 0; j--)
      s[j] = s[j - 1];
    s[4] += sum;
    s[0] = sum + (ror(a, 2) ^ ror(a, 13) ^ ror(a, 22)) + majority;
  }
  for (int i = 0; i < 8; i++)
    digests[id * 8 + i] = __builtin_bswap32(s[i] + initial[i]);
}
