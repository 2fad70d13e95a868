/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-CDKQPDKE.js";import"./chunk-OV6KDYQO.js";import"./chunk-C2244KQJ.js";import"./chunk-ONGI7JHE.js";import"./chunk-IWUX42UM.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
