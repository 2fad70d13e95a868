/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-OU74SLQ3.js";import"./chunk-PQBUQNUY.js";import"./chunk-GPMSHFX6.js";import"./chunk-QW7U5PVG.js";import"./chunk-5OVNYC3S.js";export{a as GroupList};
