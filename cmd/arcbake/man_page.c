/* A build tool that prints the man page. */
#include "help.h"

int main(void)
{
    help_print_man_page(stdout);
    return fflush(stdout) != 0 || ferror(stdout);
}
