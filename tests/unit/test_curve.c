/* The geometry, each part against a second way of finding the same thing. */
#include "suites.h"

#include "curve/angle.h"
#include "curve/parabola.h"
#include "curve/round.h"

static parabola random_parabola(void)
{
    return (parabola){{random_int(-3000, 3000) / 10.0, random_int(-2000, 2000) / 10.0},
                      random_int(-1000, 3000) / 10.0};
}

static double determinant(const double a[3], const double b[3], const double c[3])
{
    return a[0] * (b[1] * c[2] - b[2] * c[1]) - b[0] * (a[1] * c[2] - a[2] * c[1]) +
           c[0] * (a[1] * b[2] - a[2] * b[1]);
}

START_TEST(parabola_agrees_with_the_3x3_system)
{
    seed_random(_i);
    parabola shape = random_parabola();
    shape.chord.x += shape.chord.x < 0 ? -5 : 5;
    vec start = {random_int(-100, 100), random_int(-100, 100)};
    vec through[] = {start, vec_add(start, parabola_reference(shape)), vec_add(start, shape.chord)};
    double squares[3];
    double xs[3];
    double ys[3];
    const double ones[] = {1, 1, 1};
    for (int i = 0; i < 3; i++) {
        xs[i] = through[i].x;
        ys[i] = through[i].y;
        squares[i] = xs[i] * xs[i];
    }
    double whole = determinant(squares, xs, ones);
    quadratic solved = {determinant(ys, xs, ones) / whole, determinant(squares, ys, ones) / whole,
                        determinant(squares, xs, ys) / whole};
    quadratic found;
    ck_assert(parabola_quadratic(shape, start, &found));
    ck_assert_double_eq_tol(found.a, solved.a, 1e-8);
    ck_assert_double_eq_tol(found.b, solved.b, 1e-6);
    ck_assert_double_eq_tol(found.c, solved.c, 1e-4);
    for (int step = 0; step <= 10; step++) {
        vec at = vec_add(start, parabola_point(shape, step / 10.0));
        ck_assert_double_eq_tol(at.y, (solved.a * at.x + solved.b) * at.x + solved.c, 1e-5);
    }
}
END_TEST

START_TEST(length_agrees_with_a_fine_polyline)
{
    static const parabola EDGES[] = {{{0, 0}, 30},      {{0, -80}, 40},     {{0, 100}, 1},
                                     {{100, 50}, 1e-9}, {{1e-12, 10}, -20}, {{100, 40}, 10}};
    seed_random(_i);
    parabola shape = _i < COUNT(EDGES) ? EDGES[_i] : random_parabola();
    enum { PIECES = 50000 };
    double sum = 0;
    for (int i = 0; i < PIECES; i++)
        sum += vec_length(vec_sub(parabola_point(shape, (i + 1.0) / (double)PIECES),
                                  parabola_point(shape, i / (double)PIECES)));
    ck_assert_double_eq_tol(parabola_length(shape, 1), sum, 1e-5);
    for (int tenth = 1; tenth < 10; tenth++) {
        double wanted = sum * tenth / 10;
        double u = parabola_at_length(shape, wanted, (parabola_place){0, 0});
        ck_assert_double_eq_tol(parabola_length(shape, u), wanted, 1e-9);
    }
}
END_TEST

START_TEST(circle_passes_through_both_ends_and_the_reference_point)
{
    seed_random(_i);
    vec chord = random_parabola().chord;
    double smallest = random_int(5, 340);
    circle found = circle_through(chord, (angle_rule){400, smallest, smallest + 15});
    vec reference = parabola_reference((parabola){chord, found.lift});
    ck_assert_double_eq_tol(vec_length(found.center), found.radius, 1e-8);
    ck_assert_double_eq_tol(vec_length(vec_sub(chord, found.center)), found.radius, 1e-8);
    ck_assert_double_eq_tol(vec_length(vec_sub(reference, found.center)), found.radius, 1e-8);
    ck_assert(reference.y < found.center.y);
    ck_assert((found.center.y < chord.y / 2) == (found.angle < 180));
}
END_TEST

START_TEST(doubles_do_not_decide_ties)
{
    ck_assert_double_eq(round_up(21 / 0.7), 30);
    ck_assert_double_eq(round_up(30.00001), 31);
    ck_assert_int_eq(round_nearest(2.5 - 1e-12), 3);
    ck_assert_int_eq(round_nearest(-2.5 + 1e-12), -3);
    ck_assert_int_eq(round_nearest(2.49999), 2);
    ck_assert_int_eq(round_nearest(2e9 + 0.5 - 3e-7), 2000000001);
}
END_TEST

START_TEST(headings_run_clockwise_from_the_right)
{
    for (int step = 0; step < 32; step++)
        ck_assert_int_eq(angle_heading(angle_direction(step * 11.25 - 5), 32), step);
    ck_assert_int_eq(angle_heading((vec){0, 1}, 8), 2);
    ck_assert_int_eq(angle_heading(angle_direction(22.5), 8), 1);
    ck_assert_int_eq(angle_heading(angle_direction(157.5), 8), 3);
    ck_assert_double_eq(angle_direction(270).x, 0);
}
END_TEST

void add_curve_tests(TCase *tests)
{
    tcase_add_loop_test(tests, parabola_agrees_with_the_3x3_system, 0, 25);
    tcase_add_loop_test(tests, length_agrees_with_a_fine_polyline, 0, 20);
    tcase_add_loop_test(tests, circle_passes_through_both_ends_and_the_reference_point, 0, 25);
    tcase_add_test(tests, doubles_do_not_decide_ties);
    tcase_add_test(tests, headings_run_clockwise_from_the_right);
}
