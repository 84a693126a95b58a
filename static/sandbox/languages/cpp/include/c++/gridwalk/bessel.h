// With GCC these names are taken only if a program asks for <cmath>, and y1 is a favourite variable.
#pragma once
extern "C" double j0(double), j1(double), jn(int, double), y0(double), y1(double), yn(int, double);
