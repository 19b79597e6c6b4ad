/* firstpixel: time from launching a program to its first picture, on an empty X11 screen.
 *
 *   cc -O2 -o firstpixel firstpixel.c -lX11
 *   firstpixel COMMAND...
 *
 * Prints the milliseconds until a coloured pixel shows in the middle row of the screen, then ends the program.
 * Greys do not count, since an empty window may be one.
 */
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <signal.h>
#include <stdio.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum { GIVE_UP_MS = 10000, LOOK_EVERY_US = 2000, COLOURED_PIXELS = 50 };

static long elapsed_ms(struct timespec since) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (now.tv_sec - since.tv_sec) * 1000 + (now.tv_nsec - since.tv_nsec) / 1000000;
}

static int shows_colour(Display *d) {
    int width = DisplayWidth(d, 0), coloured = 0;
    XImage *row = XGetImage(d, DefaultRootWindow(d), 0, DisplayHeight(d, 0) / 2, width, 1, AllPlanes, ZPixmap);
    for (int x = 0; x < width; x++) {
        unsigned long pixel = XGetPixel(row, x, 0);
        coloured += (pixel & 0xffff) != (pixel >> 8 & 0xffff);
    }
    XDestroyImage(row);
    return coloured >= COLOURED_PIXELS;
}

int main(int argc, char **argv) {
    if (argc < 2) return fputs("usage: firstpixel COMMAND...\n", stderr), 2;
    Display *d = XOpenDisplay(NULL);
    if (!d) return fputs("firstpixel: no display\n", stderr), 2;
    if (shows_colour(d)) return fputs("firstpixel: the screen is not empty\n", stderr), 2;

    struct timespec launch;
    clock_gettime(CLOCK_MONOTONIC, &launch);
    pid_t child = fork();
    if (child < 0) return perror("firstpixel"), 2;
    if (child == 0) {
        freopen("/dev/null", "w", stdout);
        execvp(argv[1], argv + 1);
        perror(argv[1]);
        _exit(2);
    }
    while (!shows_colour(d) && elapsed_ms(launch) < GIVE_UP_MS) usleep(LOOK_EVERY_US);
    long took = elapsed_ms(launch);
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
    if (took >= GIVE_UP_MS) return fputs("firstpixel: no picture\n", stderr), 1;
    printf("%ld\n", took);
    return 0;
}
