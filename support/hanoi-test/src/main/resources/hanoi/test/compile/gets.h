/* Declares gets, which old judges take. The C library still has it, but its headers do not. */
#ifdef __cplusplus
extern "C" char *gets(char *);
namespace std {
using ::gets;
}
#else
char *gets(char *);
#endif
