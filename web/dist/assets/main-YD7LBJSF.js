/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-XZ45S2YS.js";import"./chunk-4URVLLVK.js";import"./chunk-PX2OQ32E.js";
