import { unsafeCSS } from "lit";
import controls from "./styles/controls.css";
import figure from "./styles/figure.css";
import layout from "./styles/layout.css";
import small from "./styles/small.css";
import theme from "./styles/theme.css";

// These become adopted style sheets, which a strict content security policy allows.
export const styles = [theme, layout, figure, controls, small].map(unsafeCSS);
