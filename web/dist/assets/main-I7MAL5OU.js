/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-RVV3BRV6.js";import"./chunk-75JDV36L.js";import"./chunk-PX2OQ32E.js";
