// measure REPORT PROGRAM [ARGUMENT...] runs a program and writes its CPU seconds, elapsed seconds and
// peak MiB to REPORT. A child's peak starts at its parent's, so the parent has to be this small.
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static double now(void) {
	struct timespec t;
	clock_gettime(CLOCK_MONOTONIC, &t);
	return t.tv_sec + t.tv_nsec / 1e9;
}

static double seconds(struct timeval t) { return t.tv_sec + t.tv_usec / 1e6; }

int main(int argc, char **argv) {
	if (argc < 3) return 2;
	double start = now();
	pid_t child = fork();
	if (child == 0) {
		execvp(argv[2], argv + 2);
		perror(argv[2]);
		_exit(127);
	}
	int status;
	struct rusage usage;
	if (child < 0 || wait4(child, &status, 0, &usage) < 0) {
		perror("measure");
		return 1;
	}
	double elapsed = now() - start;
	double peak = usage.ru_maxrss / 1024.0;
	FILE *report = fopen(argv[1], "w");
	if (!report) {
		perror(argv[1]);
		return 1;
	}
	fprintf(report, "%f %f %f\n", seconds(usage.ru_utime) + seconds(usage.ru_stime), elapsed, peak);
	if (fclose(report)) return 1;
	return WIFEXITED(status) ? WEXITSTATUS(status) : 1;
}
