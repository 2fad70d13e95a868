/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-PGD4MUPB.js";import"./chunk-ME6UHDWX.js";import"./chunk-PX2OQ32E.js";
