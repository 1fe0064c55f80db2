// Input for `make bench`: templates that nvcc turns into a few megabytes of ordinary PTX.
#include <cuda_fp16.h>

#include <cmath>
#include <cstdio>

template <typename T, int Tile>
__global__ void multiply(const T *a, const T *b, T *c, int n) {
    __shared__ T left[Tile][Tile], right[Tile][Tile];
    int row = blockIdx.y * Tile + threadIdx.y, column = blockIdx.x * Tile + threadIdx.x;
    T sum = T(0);
    for (int start = 0; start < n; start += Tile) {
        left[threadIdx.y][threadIdx.x] = a[row * n + start + threadIdx.x];
        right[threadIdx.y][threadIdx.x] = b[(start + threadIdx.y) * n + column];
        __syncthreads();
#pragma unroll
        for (int i = 0; i < Tile; i++)
            sum += left[threadIdx.y][i] * right[i][threadIdx.x];
        __syncthreads();
    }
    c[row * n + column] = sum;
}

template <typename T, int Terms> __global__ void series(const T *in, T *out, int n) {
    int i = blockIdx.x * blockDim.x + threadIdx.x;
    if (i >= n)
        return;
    T sum = 0;
#pragma unroll
    for (int k = 1; k <= Terms % 5 + 1; k++)
        sum += sin(in[i] * k) * exp(-in[i] / k) + log1p(in[i] + Terms);
    for (int lanes = 16; lanes; lanes /= 2)
        sum += __shfl_down_sync(~0U, sum, lanes);
    if (isnan(sum))
        printf("lane %d of series %d\n", i, Terms);
    atomicAdd(out, sum);
}

template <int N> void instantiate() {
    multiply<float, N><<<1, 1>>>(nullptr, nullptr, nullptr, 0);
    multiply<double, N><<<1, 1>>>(nullptr, nullptr, nullptr, 0);
    multiply<__half, N><<<1, 1>>>(nullptr, nullptr, nullptr, 0);
    series<float, N><<<1, 1>>>(nullptr, nullptr, 0);
    series<double, N><<<1, 1>>>(nullptr, nullptr, 0);
    if constexpr (N > 1)
        instantiate<N - 1>();
}

template void instantiate<48>();
