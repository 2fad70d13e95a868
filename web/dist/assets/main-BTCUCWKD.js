/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-7C2MDOGV.js";import"./chunk-IWUX42UM.js";import"./chunk-PX2OQ32E.js";
