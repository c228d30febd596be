fn main() {
    dp_stepper::run();
}
