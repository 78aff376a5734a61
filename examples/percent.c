void overflow(void);

int percent(unsigned char level) {
    double share = level / 255.0;
    if (share > 1.0)
        overflow();
    return share * 100.0;
}
