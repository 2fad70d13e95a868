/*! Bundled libraries and their licences: /notices.txt */
import"./chunk-RHGEKSN6.js";import"./chunk-6SUCVZRT.js";import"./chunk-5OVNYC3S.js";
