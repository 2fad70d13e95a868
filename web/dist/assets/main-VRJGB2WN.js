/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-SRAFTVDT.js";import"./chunk-IWUX42UM.js";import"./chunk-PX2OQ32E.js";
