/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-KQSE2YPH.js";import"./chunk-ME6UHDWX.js";import"./chunk-PX2OQ32E.js";
