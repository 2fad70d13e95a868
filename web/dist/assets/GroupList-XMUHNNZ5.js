/*! Bundled libraries and their licences: /notices.txt */
import{i as a}from"./chunk-IZHQYRWC.js";import"./chunk-WLB3KODI.js";import"./chunk-QO7RO72G.js";import"./chunk-YMJLIZJK.js";import"./chunk-PX2OQ32E.js";export{a as GroupList};
