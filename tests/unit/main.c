#include "suites.h"

int main(void)
{
    static const struct {
        const char *name;
        void (*add)(TCase *tests);
    } SUITES[] = {{"curve", add_curve_tests},    {"eases", add_ease_tests},
                  {"tracks", add_track_tests},   {"readers", add_reader_tests},
                  {"xml", add_xml_tests},        {"tmx", add_tmx_tests},
                  {"bake", add_bake_tests},      {"properties", add_property_tests},
                  {"bank", add_bank_tests},      {"player", add_player_tests},
                  {"live", add_live_tests},      {"angles", add_angle_tests},
                  {"throws", add_throw_tests},   {"svg", add_svg_tests},
                  {"volleys", add_volley_tests}, {"shots", add_shot_tests}};
    SRunner *runner = srunner_create(NULL);
    for (int i = 0; i < COUNT(SUITES); i++) {
        Suite *suite = suite_create(SUITES[i].name);
        TCase *tests = tcase_create(SUITES[i].name);
        tcase_set_timeout(tests, 0);
        SUITES[i].add(tests);
        suite_add_tcase(suite, tests);
        srunner_add_suite(runner, suite);
    }
    srunner_run_all(runner, CK_ENV);
    int failed = srunner_ntests_failed(runner);
    srunner_free(runner);
    return failed != 0;
}
